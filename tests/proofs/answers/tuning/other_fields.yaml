- part: hw5 1a
  style: physicist, joint density, completes the square, drops constants
  answer: |
    I'll call the unknown label \(u\) (the value of \(Y_x\)). The covariance is \(\rho\sqrt{s}\sqrt{s} = \rho s\), so for \(|\rho|<1\)
    \[
    \Sigma = s\begin{pmatrix} 1 & \rho \\ \rho & 1\end{pmatrix}, \qquad
    \Sigma^{-1} = \frac{1}{s(1-\rho^2)}\begin{pmatrix} 1 & -\rho \\ -\rho & 1\end{pmatrix}.
    \]
    The joint density is a Boltzmann weight \(p(u,y) \propto e^{-H}\) with
    \[
    H(u,y) = \frac{u^2 - 2\rho u y + y^2}{2s(1-\rho^2)} .
    \]
    Complete the square in \(u\):
    \[
    H(u,y) = \frac{(u-\rho y)^2 + (1-\rho^2)y^2}{2s(1-\rho^2)} = \frac{(u-\rho y)^2}{2s(1-\rho^2)} + \frac{y^2}{2s}.
    \]
    Conditioning just freezes \(y\), so the last term goes into the normalisation and
    \[
    p(u \mid y) \propto \exp\left[-\frac{(u-\rho y)^2}{2s(1-\rho^2)}\right].
    \]
    Reading off the centre and width, \(Y_x \mid Y_z = y \sim N\big(\rho y,\ s(1-\rho^2)\big)\).

    Limits: as \(\rho \to 1\) the Gaussian collapses to \(\delta(u-y)\), so at \(\rho=1\) we predict \(y\) with no uncertainty at all. As \(\rho\to 0\) the two labels decouple and we get back the prior \(N(0,s)\): the measurement tells us nothing and we predict 0.
  right: |-
    (u-\rho y)^2 + (1-\rho^2)y^2
  wrong: |-
    (u-\rho y)^2 + (1+\rho^2)y^2

- part: hw5 1a
  style: econometrician, population regression with an orthogonal error
  answer: |
    Think of it as a population regression of \(Y_x\) on \(Y_z\) (no intercept as both means are zero):
    \[ Y_x = \beta Y_z + \varepsilon, \qquad \beta = \frac{\mathrm{Cov}(Y_x,Y_z)}{\mathrm{Var}(Y_z)} = \frac{\rho s}{s} = \rho . \]
    This defines \(\varepsilon := Y_x - \rho Y_z\), which has mean zero. The regressor is exogenous by construction:
    \[ \mathrm{Cov}(\varepsilon, Y_z) = \rho s - \rho s = 0. \]
    \((\varepsilon, Y_z)\) is a linear transformation of a jointly normal vector, so is jointly normal, and so uncorrelated means independent. The error variance is
    \[
    \begin{aligned}
    \mathrm{Var}(\varepsilon) &= \mathrm{Var}(Y_x) - 2\rho\,\mathrm{Cov}(Y_x,Y_z) + \rho^2\,\mathrm{Var}(Y_z) \\
    &= s - 2\rho^2 s + \rho^2 s \\
    &= s(1-\rho^2).
    \end{aligned}
    \]
    Conditioning on \(Y_z=y\) leaves the law of \(\varepsilon\) unchanged and turns \(\rho Y_z\) into a constant. Hence
    \[ Y_x \mid Y_z = y \;\sim\; N(\rho y,\; s(1-\rho^2)). \]

    *Interpretation.* \(\rho^2\) is the \(R^2\) of this regression. With \(\rho=1\) the fit is perfect: the forecast is \(y\) and its variance is 0. With \(\rho\to0\) the regressor has no explanatory power, and the forecast reverts to the unconditional mean 0, with the full variance \(s\).
  right: |-
    + \rho^2\,\mathrm{Var}(Y_z)
  wrong: |-
    + \rho\,\mathrm{Var}(Y_z)

- part: hw5 1a
  style: statistician, partitioned MVN formula, terse, numeric check
  answer: |
    \((Y_x, Y_z)^\top \sim \mathcal N_2(\mathbf 0, \Sigma)\) with \(\Sigma_{11}=\Sigma_{22}=s\) and \(\Sigma_{12}=\Sigma_{21}=\rho\sqrt{s\cdot s}=\rho s\). By the usual result for a partitioned MVN the conditional is normal, with

    \[ \mu_{1|2} = \Sigma_{12}\Sigma_{22}^{-1}\,y = \rho s\cdot\frac1s\cdot y = \rho y, \]

    \[ \Sigma_{1|2} = \Sigma_{11}-\Sigma_{12}\Sigma_{22}^{-1}\Sigma_{21} = s - \frac{\rho^2 s^2}{s} = s(1-\rho^2) \]

    (the Schur complement). So \(Y_x \mid \{Y_z=y\} \sim \mathcal N(\rho y,\ (1-\rho^2)s)\).

    - \(\rho=1\): point mass at \(y\). One observation determines the other label exactly.
    - \(\rho\to0\): posterior \(\to\) prior \(\mathcal N(0,s)\). The observation is useless for predicting \(Y_x\).

    Sanity check with \(s=4,\ \rho=0.5,\ y=2\): mean \(1\), variance \(4-2^2/4=3\). Shrunk toward 0 (regression to the mean) and less variable than the prior, as expected.
  right: |-
    s - \frac{\rho^2 s^2}{s}
  wrong: |-
    s - \frac{\rho^2 s}{s}

- part: hw5 1a
  style: pure maths, Cholesky factor and characteristic function
  answer: |
    **Claim.** Given \(Y_z=y\), the law of \(Y_x\) is \(N(\rho y, s(1-\rho^2))\).

    *Proof.* A centred Gaussian vector is determined in law by its covariance matrix, so we are free to pick a convenient realisation. Let \(\xi,\eta\) be independent standard Gaussians, write \(\sigma=\sqrt s>0\), and put
    \[ Y_z=\sigma\xi,\qquad Y_x=\sigma\left(\rho\,\xi+\sqrt{1-\rho^2}\,\eta\right). \]
    Then \(\mathbb E Y_z^2=s\), \(\mathbb E Y_x^2=s(\rho^2+1-\rho^2)=s\) and \(\mathbb E[Y_xY_z]=\rho s\), so the variances and the correlation are as required. Note this is valid for all \(\rho\in[-1,1]\), endpoints included, where there is no joint density.

    The condition \(Y_z=y\) says \(\xi=y/\sigma\), and says nothing of \(\eta\). Thus for \(t\in\mathbb R\),
    \[
    \mathbb E\left[e^{itY_x}\mid Y_z=y\right]
    = e^{it\rho y}\;\mathbb E\left[e^{it\sigma\sqrt{1-\rho^2}\,\eta}\right]
    = \exp\left(it\rho y-\tfrac12 t^2 s(1-\rho^2)\right),
    \]
    which is the characteristic function of the claimed law. \(\blacksquare\)

    If \(\rho=1\) then \(Y_x=Y_z\) almost surely, so the prediction \(y\) is certain. As \(\rho\to0\) the law tends to \(N(0,s)\), whatever \(y\) is: we predict 0 and are exactly as uncertain as before the observation.
  right: |-
    \exp\left(it\rho y-\tfrac12 t^2 s(1-\rho^2)\right)
  wrong: |-
    \exp\left(it\rho y-t^2 s(1-\rho^2)\right)

- part: hw5 1c
  style: physicist, parity, variance of the odd part vanishes
  answer: |
    This is the method of images, so I expect only even-parity functions to survive. First, \(k_s\) is even in its first slot:
    \[ k_s(-x,z) = k(-x,z)+k(x,z) = k_s(x,z). \]
    It is even in the second slot too. Using \(k(-a,b)=k(a,-b)\) on each term,
    \[ k_s(x,-z) = k(x,-z)+k(-x,-z) = k(-x,z)+k(x,z) = k_s(x,z). \]
    The mean is zero, so covariances are just two-point functions, \(\langle Y_xY_z\rangle=k_s(x,z)\). By parity all three that we need are the same number,
    \[ \langle Y_x^2\rangle=\langle Y_{-x}^2\rangle=\langle Y_xY_{-x}\rangle=k_s(x,x)\equiv\sigma^2, \]
    and (taking \(\sigma^2>0\), else the correlation is undefined)
    \[ \mathrm{Corr}(Y_x,Y_{-x})=\frac{\sigma^2}{\sqrt{\sigma^2\,\sigma^2}}=1. \]

    Now look at the fluctuations of the odd part \(\Delta=Y_x-Y_{-x}\):
    \[ \langle\Delta^2\rangle=\langle Y_x^2\rangle-2\langle Y_xY_{-x}\rangle+\langle Y_{-x}^2\rangle=0. \]
    So \(Y_x=Y_{-x}\) with probability one, and conditioning on data cannot change that. Averaging over the posterior gives \(m(x)=m(-x)\). The predictive mean is even, i.e. mirror symmetric about \(x=0\), even if the data are not.
  right: |-
    -2\langle Y_xY_{-x}\rangle
  wrong: |-
    -\langle Y_xY_{-x}\rangle

- part: hw5 1c
  style: statistician, 2x2 covariance matrix and kriging weights
  answer: |
    Let \(a=k(x,x)\) and \(b=k(x,-x)\). By symmetry \(k(-x,x)=b\) too, and the assumption with \(z=-x\) gives \(k(-x,-x)=k(x,x)=a\). The dispersion matrix of \((Y_x,Y_{-x})'\) is then
    \[
    V=\begin{bmatrix} k(x,x)+k(-x,x) & k(x,-x)+k(-x,-x)\\ k(-x,x)+k(x,x) & k(-x,-x)+k(x,-x)\end{bmatrix}
    =(a+b)\begin{bmatrix}1&1\\1&1\end{bmatrix}.
    \]
    Provided the labels are nondegenerate (\(a+b>0\)),
    \[ \operatorname{corr}(Y_x,Y_{-x})=\frac{V_{12}}{\sqrt{V_{11}V_{22}}}=\frac{a+b}{\sqrt{(a+b)^2}}=1. \]

    The predictive mean is the simple kriging predictor \(m(x)=\sum_{j=1}^n\alpha_j\,k_s(x,x_j)\), where \(\boldsymbol\alpha=K^{-1}\mathbf y\) depends on the training data only (add a nugget to \(K\) if there is noise). So
    \[ m(-x)=\sum_{j=1}^n\alpha_j\{k(-x,x_j)+k(x,x_j)\}=m(x), \]
    i.e. \(m\) is an even function. Each observation acts as if it had also been made at its reflection.
  right: |-
    \frac{V_{12}}{\sqrt{V_{11}V_{22}}}
  wrong: |-
    \frac{V_{12}}{V_{11}V_{22}}

- part: hw5 1c
  style: pure maths, Hilbert space of labels, contradiction via strict Cauchy-Schwarz
  answer: |
    Regard the labels as vectors in \(L^2(\Omega)\). They are centred, so \(\langle Y_u,Y_v\rangle=k_s(u,v)\), and the correlation is the cosine of the angle between them. I assume \(Y_x\neq0\) so that the statement makes sense.

    Putting \(z=-x\) in the hypothesis gives \(k(-x,-x)=k(x,x)\). With this and the symmetry of \(k\),
    \[ \|Y_{-x}\|^2=k(-x,-x)+k(x,-x)=k(x,x)+k(-x,x)=\|Y_x\|^2. \tag{1} \]
    Suppose for contradiction that \(c:=\mathrm{Corr}(Y_x,Y_{-x})\ne1\). By Cauchy–Schwarz \(c<1\), so by (1)
    \[ \langle Y_{-x},Y_x\rangle=c\,\|Y_{-x}\|\,\|Y_x\|=c\,\|Y_x\|^2<\|Y_x\|^2. \]
    But straight from the definition,
    \[ \langle Y_{-x},Y_x\rangle=k_s(-x,x)=k(-x,x)+k(x,x)=\|Y_x\|^2, \]
    a contradiction. Hence \(c=1\). \(\square\)

    **Corollary.** Two vectors of equal length at angle zero coincide, so \(Y_x=Y_{-x}\) a.s. If \(\mathcal F\) is the \(\sigma\)-algebra generated by the observations, then
    \[ m(x)=\mathbb E[Y_x\mid\mathcal F]=\mathbb E[Y_{-x}\mid\mathcal F]=m(-x). \]
    So the predictive mean is always an even function.
  right: |-
    k_s(-x,x)=k(-x,x)+k(x,x)
  wrong: |-
    k_s(-x,x)=k(-x,x)+k(x,-x)

- part: hw5 1c
  style: economist, RBF example first, then general steps, leans on 1a
  answer: |
    I tried an example first to convince myself. With \(k(x,z)=e^{-(x-z)^2/2}\) and \(x=1\) we get \(k_s(1,1)=1+e^{-2}\approx1.135\), and \(k_s(1,-1)\) and \(k_s(-1,-1)\) come out the same, so the correlation is 1. Now in general.

    Two facts: (S) \(k(x,z)=k(z,x)\), and (A) \(k(-x,z)=k(x,-z)\), which in particular gives \(k(-x,-x)=k(x,x)\).

    1. \(\mathrm{Var}(Y_x)=k_s(x,x)=k(x,x)+k(-x,x)\). Call this \(v\), assumed positive.
    2. \(\mathrm{Var}(Y_{-x})=k_s(-x,-x)=k(-x,-x)+k(x,-x)=v\), by (A) on the first term and (S) on the second.
    3. \(\mathrm{Cov}(Y_x,Y_{-x})=k_s(x,-x)=k(x,-x)+k(-x,-x)=v\), as these are the same two terms as in step 2.

    Therefore
    \[ \mathrm{Corr}(Y_x,Y_{-x})=\frac{v}{\sqrt v\,\sqrt v}=1. \]

    We are in the \(\rho=1\), equal variance case of 1a: if \(Y_x=y\) then \(Y_{-x}=y\) for sure. The two labels are perfect substitutes, so any information set gives the same forecast for both, \(m(-x)=m(x)\). The graph of the predictive mean is symmetric about the vertical axis.
  right: |-
    k_s(x,-x)=k(x,-x)+k(-x,-x)
  wrong: |-
    k_s(x,-x)=k(x,-x)+k(-x,x)

- part: hw5 2a
  style: physicist, centre of mass, exact perturbation
  answer: |
    The left sum only involves \(T_L\) and the right only \(T_R\), so they decouple. Take one side. It is the moment of inertia of masses \(w_i\) at positions \(y_i\) about the point \(T\):
    \[ I(T)=\sum_i w_i(y_i-T)^2 . \]
    So my ansatz is the centre of mass, \(y_{\rm cm}=\frac1M\sum_i w_iy_i\) with \(M=\sum_i w_i>0\). Displace it by any amount \(\delta\) (not necessarily small):
    \[
    \begin{aligned}
    I(y_{\rm cm}+\delta)&=\sum_i w_i\big[(y_i-y_{\rm cm})-\delta\big]^2\\
    &=I(y_{\rm cm})-2\delta\sum_i w_i(y_i-y_{\rm cm})+M\delta^2 .
    \end{aligned}
    \]
    The first-order term vanishes since \(\sum_i w_i(y_i-y_{\rm cm})=My_{\rm cm}-My_{\rm cm}=0\), and there are no higher orders. What is left is the parallel axis theorem,
    \[ I(y_{\rm cm}+\delta)-I(y_{\rm cm})=M\delta^2>0\quad\text{for all }\delta\ne0 . \]
    So the centre of mass is the unique global minimum on each side:
    \[ \boxed{T_L=\frac{\sum_{i\in L}w_iy_i}{\sum_{i\in L}w_i},\qquad T_R=\frac{\sum_{i\in R}w_iy_i}{\sum_{i\in R}w_i}} \]
    Check: weights cancel, so \(T\) has the units of \(y\), and equal masses give the ordinary average.
  right: |-
    \sum_i w_i(y_i-y_{\rm cm})+M\delta^2
  wrong: |-
    \sum_i w_i(y_i-y_{\rm cm})+\delta^2

- part: hw5 2a
  style: econometrician, WLS on two dummies in matrix form
  answer: |
    This is WLS of \(y\) on two dummies. Let \(Z\) be the \(n\times2\) matrix whose row \(i\) is \((1,0)\) if \(i\in L\) and \((0,1)\) if \(i\in R\), let \(\Omega=\mathrm{diag}(w_1,\dots,w_n)\), and \(\beta=(T_L,T_R)'\). The loss is
    \[ S(\beta)=(y-Z\beta)'\Omega(y-Z\beta)=y'\Omega y-2\beta'Z'\Omega y+\beta'Z'\Omega Z\beta . \]
    FOC:
    \[ \frac{\partial S}{\partial\beta}=-2Z'\Omega y+2Z'\Omega Z\beta=0\quad\Longrightarrow\quad\hat\beta=(Z'\Omega Z)^{-1}Z'\Omega y . \]
    No point is on both sides, so the dummies are orthogonal and
    \[ Z'\Omega Z=\begin{pmatrix}\sum_{i\in L}w_i&0\\0&\sum_{i\in R}w_i\end{pmatrix},\qquad Z'\Omega y=\begin{pmatrix}\sum_{i\in L}w_iy_i\\ \sum_{i\in R}w_iy_i\end{pmatrix}. \]
    This gives the weighted group means
    \[ \hat T_L=\frac{\sum_{i\in L}w_iy_i}{\sum_{i\in L}w_i},\qquad\hat T_R=\frac{\sum_{i\in R}w_iy_i}{\sum_{i\in R}w_i}. \]
    SOC: the Hessian is \(2Z'\Omega Z\) everywhere. It is diagonal with positive entries (weights are positive, and I take both sides nonempty), hence positive definite. So \(S\) is strictly convex and \(\hat\beta\) is its unique global minimiser.
  right: |-
    -2Z'\Omega y+2Z'\Omega Z\beta=0
  wrong: |-
    -2Z'\Omega y+Z'\Omega Z\beta=0

- part: hw5 2a
  style: pure maths, weighted inner product, Cauchy-Schwarz lower bound
  answer: |
    The two summands depend on different variables, so it suffices to minimise each. Fix a nonempty side \(S\in\{L,R\}\). As the \(w_i\) are positive, \(\langle u,v\rangle:=\sum_{i\in S}w_iu_iv_i\) is an inner product on \(\mathbb R^S\), and the loss of the side is \(\|y-T\mathbf 1\|^2\), where \(\mathbf 1=(1,\dots,1)\).

    Set \(\tau=\langle y,\mathbf 1\rangle/\langle\mathbf 1,\mathbf 1\rangle\) and \(r=y-\tau\mathbf 1\). Then
    \[ \langle r,\mathbf 1\rangle=\langle y,\mathbf 1\rangle-\tau\langle\mathbf 1,\mathbf 1\rangle=0. \]
    For any \(T\in\mathbb R\) we have \(y-T\mathbf 1=r+(\tau-T)\mathbf 1\), whence by Cauchy–Schwarz
    \[ \|r\|^2=\langle r,\,y-T\mathbf 1\rangle\le\|r\|\,\|y-T\mathbf 1\|. \]
    If \(r\neq0\), divide to get \(\|r\|\le\|y-T\mathbf 1\|\); if \(r=0\) this inequality is trivial. Squaring, no \(T\) has less loss than \(\tau\). Unwinding the notation,
    \[ T_S=\tau=\frac{\sum_{i\in S}w_iy_i}{\sum_{i\in S}w_i}\qquad(S=L,R). \qquad\blacksquare \]
  right: |-
    r+(\tau-T)\mathbf 1
  wrong: |-
    r+(T-\tau)\mathbf 1

- part: hw5 2a
  style: integrates the derivative, small numeric check
  answer: |
    Loss \(=f_L(T_L)+f_R(T_R)\), so I can do each side on its own, with \(f(T)=\sum w_i(y_i-T)^2\). Write \(\bar y_w=\sum w_iy_i\big/\sum w_i\). The marginal loss is
    \[ f'(t)=-2\sum w_i(y_i-t)=2\Big(\sum w_i\Big)(t-\bar y_w), \]
    which is zero only at \(t=\bar y_w\). To see that this is a global minimum and not merely a stationary point, integrate from there to any other \(T\):
    \[ f(T)-f(\bar y_w)=\int_{\bar y_w}^{T}f'(t)\,dt=2\Big(\sum w_i\Big)\int_0^{T-\bar y_w}u\,du=\Big(\sum w_i\Big)(T-\bar y_w)^2\ge0, \]
    as the weights are positive. Equality holds only for \(T=\bar y_w\). So
    \[ T_L^*=\frac{\sum_{L}w_iy_i}{\sum_{L}w_i},\qquad T_R^*=\frac{\sum_{R}w_iy_i}{\sum_{R}w_i}. \]

    Quick check: \(y=(0,4)\), \(w=(3,1)\) gives \(\bar y_w=1\) and \(f(1)=3+9=12\). The unweighted mean does worse, \(f(2)=12+4=16\), and the gap is \(4\cdot(2-1)^2=4\) like the formula says.
  right: |-
    \int_0^{T-\bar y_w}u\,du
  wrong: |-
    \int_0^{T}u\,du

- part: hw5 2c
  style: statistician, weights as a pmf, variance shortcut
  answer: |
    Normalise the weights to a pmf \(\pi_i=w_i/W\) (fine since the side is nonempty, so \(W>0\)), and let \(U\) be a random variable that takes the value \(y_i\) with probability \(\pi_i\). Its first two raw moments are
    \[ \mu_1=\mathbb E\,U=\frac PW,\qquad \mu_2=\mathbb E\,U^2=\frac QW . \]
    By 2a the side predicts \(T=\mu_1\), so its loss is just a scaled variance:
    \[
    \mathrm{SSE}=W\sum_i\pi_i(y_i-\mu_1)^2=W\operatorname{Var}(U)=W(\mu_2-\mu_1^2)=W\left(\frac QW-\frac{P^2}{W^2}\right)=Q-\frac{P^2}{W}.
    \]
    With all \(w_i=1\) this is the familiar \(S_{yy}=\sum y_i^2-(\sum y_i)^2/n\) from one-way ANOVA. The loss of the cut is the within-groups sum of squares, \(Q_L-P_L^2/W_L+Q_R-P_R^2/W_R\).
  right: |-
    \frac QW-\frac{P^2}{W^2}
  wrong: |-
    \frac QW-\frac{P^2}{W}

- part: hw5 2c
  style: linear algebra, Gram matrix and determinant
  answer: |
    Put \(v_i=(y_i,\,1)^{\mathsf T}\) and \(a=(1,\,-T)^{\mathsf T}\), so that \(y_i-T=a^{\mathsf T}v_i\). The loss of the side is then a quadratic form,
    \[ \ell(T)=\sum_i w_i(a^{\mathsf T}v_i)^2=a^{\mathsf T}Ga,\qquad G=\sum_i w_iv_iv_i^{\mathsf T}=\begin{pmatrix}Q&P\\P&W\end{pmatrix}. \]
    From 2a the side uses \(T=P/W\), where \(W>0\). For this value
    \[ Ga=\begin{pmatrix}Q-PT\\P-WT\end{pmatrix}=\begin{pmatrix}Q-P^2/W\\0\end{pmatrix}, \]
    and since the first entry of \(a\) is 1,
    \[ \ell=Q-\frac{P^2}{W}=\frac{\det G}{W}. \]

    Remark: \(G\) is a Gram matrix so \(\ell\ge0\), with equality iff \(G\) has rank one, i.e. iff all labels on the side agree. That is what one would hope.
  right: |-
    Q-PT\\P-WT
  wrong: |-
    Q-PT\\P+WT

- part: hw5 2c
  style: physicist, expand and substitute, dimension and special-case checks
  answer: |
    Call the loss of one side \(E\). Multiply out and pull \(T\) through the sums:
    \[ E(T)=\sum w_iy_i^2-2T\sum w_iy_i+T^2\sum w_i=Q-2PT+WT^2 . \]
    Evaluate at the minimum \(T_0=P/W\) found in 2a:
    \[
    \begin{aligned}
    E_0&=Q-2P\,\frac PW+W\left(\frac PW\right)^2\\
    &=Q-\frac{2P^2}{W}+\frac{P^2}{W}\\
    &=Q-\frac{P^2}{W}.
    \end{aligned}
    \]

    Checks:

    * Dimensions: both terms go like \([w][y]^2\). ✓
    * A single point: \(wy^2-(wy)^2/w=0\). ✓
    * \(y=(1,4)\), \(w=(2,1)\): \(W=3\), \(P=6\), \(Q=18\), so the formula gives \(18-36/3=6\). Directly, \(T_0=2\) and \(2\cdot1^2+1\cdot2^2=6\). ✓
  right: |-
    +W\left(\frac PW\right)^2
  wrong: |-
    +\left(\frac PW\right)^2

- part: hw5 2c
  style: pure maths, detour through pairwise differences (Lagrange identity)
  answer: |
    I compute the double sum \(S:=\sum_{i,j}w_iw_j(y_i-y_j)^2\), over all ordered pairs of points of the side, in two ways.

    First, expanding the square, each term factorises:
    \[ S=\sum_{i,j}w_iw_j\,(y_i^2-2y_iy_j+y_j^2)=QW-2P^2+WQ=2(WQ-P^2). \]

    Second, let \(e_i=y_i-T\) with \(T=P/W\) the optimal value from 2a, and let \(\Lambda=\sum_i w_ie_i^2\) be the loss we want. Observe that \(\sum_i w_ie_i=P-TW=0\). Since \(y_i-y_j=e_i-e_j\), the same expansion yields
    \[ S=2W\Lambda-2\Big(\sum_i w_ie_i\Big)^2=2W\Lambda . \]

    Comparing the two, and dividing by \(2W\), which is nonzero as the side is nonempty,
    \[ \Lambda=\frac{WQ-P^2}{W}=Q-\frac{P^2}{W}. \qquad\square \]
  right: |-
    QW-2P^2+WQ
  wrong: |-
    QW-2P+WQ

- part: hw1 1d
  style: measure theory, Radon-Nikodym derivative, integrals
  answer: |
    **Scheme.** Let \(W=\int c\,dD\), which lies in \([0.1,1]\), and let \(D'\) be the measure with density
    \[ \frac{dD'}{dD}(x,y)=\frac{c(y)}{W}. \]
    It is nonnegative with total mass 1, so is a probability measure (on the table, \(p'_i=p_i\,c(y_i)/W\)). Draw a large i.i.d. sample from \(D'\) as in 1c, pass it to `learn`, and return the output unchanged.

    **Proof.** For a classifier \(h\) let \(A_h=\{(x,y):h(x)\ne y\}\) be the set on which it errs. By change of measure,
    \[ \mathrm{err}_{D'}(h)=\int_{A_h}dD'=\int_{A_h}\frac{c(y)}{W}\,dD=\frac{\rho(h)}{W}. \]
    Let \(h^\star\) minimise \(\mathrm{err}_{D'}\). As \(W\) is positive and independent of \(h\), for every \(h\)
    \[ \rho(h^\star)=W\,\mathrm{err}_{D'}(h^\star)\le W\,\mathrm{err}_{D'}(h)=\rho(h). \qquad\blacksquare \]

    Strictly speaking the box minimises the error under the empirical measure of the sample. But the table is finite, so there are only finitely many sets \(A_h\), and by the strong law their empirical measures converge uniformly to \(D'(A_h)\). So almost surely, once the sample is large enough, the box does return such an \(h^\star\).
  right: |-
    \int_{A_h}\frac{c(y)}{W}\,dD
  wrong: |-
    \int_{A_h}\frac{c(y)}{W}\,dD'

- part: hw1 1d
  style: economist, prices and numeraire, proof by contradiction
  answer: |
    The box optimises as if all mistakes had the same price, so we put the true prices into the quantities instead.

    *Scheme:* (i) compute \(W=\sum_i p_i\,c(y_i)\) and \(p'_i=p_i\,c(y_i)/W\); (ii) resample the rows with probabilities \(p'_i\), taking enough draws that the sample error is the error under \(D'\) up to negligible sampling noise; (iii) call `learn` on that sample and use its answer \(\hat h\). So \(\hat h\) minimises \(\mathrm{err}_{D'}\).

    *Proof.* Let \(\mathrm{FN}(h)\) and \(\mathrm{FP}(h)\) be the probabilities under \(D\) of a false negative and a false positive, so \(\rho(h)=\mathrm{FN}(h)+0.1\,\mathrm{FP}(h)\). False negatives occur on rows with \(y_i=1\) and false positives on rows with \(y_i=0\), so
    \[
    \mathrm{err}_{D'}(h)=\sum_{i:\,y_i=1}\frac{p_i}{W}\,1(h(x_i)=0)+\sum_{i:\,y_i=0}\frac{0.1\,p_i}{W}\,1(h(x_i)=1)=\frac{\mathrm{FN}(h)+0.1\,\mathrm{FP}(h)}{W}=\frac{\rho(h)}{W}.
    \]
    Suppose some \(\tilde h\) were strictly cheaper, \(\rho(\tilde h)<\rho(\hat h)\). Dividing by \(W>0\) gives \(\mathrm{err}_{D'}(\tilde h)<\mathrm{err}_{D'}(\hat h)\). But then the box would not have chosen \(\hat h\) when \(\tilde h\) was available, a contradiction. So \(\hat h\) minimises \(\rho\).

    Dividing by \(W\) is only a change of numeraire, and these never affect the optimal choice.
  right: |-
    \frac{0.1\,p_i}{W}\,1(h(x_i)=1)
  wrong: |-
    \frac{0.1\,p_i}{W}\,1(h(x_i)=0)

- part: hw1 1d
  style: statistician, rejection sampling and Bayes rule, numeric check
  answer: |
    I use case-control (rejection) sampling. Draw \((X,Y)\sim D\) and accept it with probability \(c(Y)\): keep every case, and keep each control with probability 0.1. Repeat until we have a large sample, then fit with `learn` on the accepted rows.

    Let \(A\) be the event of acceptance. Then \(\Pr(A)=\sum_{x,y}c(y)D(x,y)=:W>0\), and by Bayes' theorem the accepted rows have the distribution
    \[ \Pr(X=x,Y=y\mid A)=\frac{c(y)\,D(x,y)}{W}=D'(x,y). \]
    The misclassification rate of any \(h\) in the accepted population is thus
    \[ \mathrm{err}_{D'}(h)=\Pr\{h(X)\ne Y\mid A\}=\frac{\Pr\{h(X)\ne Y,\ A\}}{\Pr(A)}=\frac1W\sum_{x,y}D(x,y)\,c(y)\,I\{h(x)\ne y\}=\frac{\rho(h)}{W}. \]
    \(W\) is a positive constant not involving \(h\), so \(\arg\min_h\mathrm{err}_{D'}(h)=\arg\min_h\rho(h)\). The box minimises the sample version of \(\mathrm{err}_{D'}\), which is consistent for it (finitely many rows, LLN), so in the large-sample limit it returns a minimiser of \(\rho\).

    Check: with prevalence 0.2, \(W=0.2+0.1\times0.8=0.28\). The rule "always say 0" has \(\rho=0.2\), and it errs on exactly the cases, which are \(5/7\) of the accepted rows. Indeed \(0.2/0.28=5/7\).
  right: |-
    \frac{\Pr\{h(X)\ne Y,\ A\}}{\Pr(A)}
  wrong: |-
    \frac{\Pr\{h(X)\ne Y\}}{\Pr(A)}

- part: hw1 1d
  style: physicist, vectors and a diagonal cost matrix, partition function
  answer: |
    Vector notation: \(\mathbf p\) holds the row probabilities, \(C=\mathrm{diag}(c(y_1),\dots,c(y_n))\), and each classifier has a mistake vector \(\mathbf e_h\) with components \(1(h(x_i)\ne y_i)\). Then
    \[ \rho(h)=\mathbf e_h^TC\mathbf p,\qquad \mathrm{err}_{D'}(h)=\mathbf e_h^T\mathbf p'. \]

    Recipe: reweight the ensemble to \(\mathbf p'=C\mathbf p/Z\), where \(Z=\mathbf 1^TC\mathbf p>0\) is the normalisation (the handout's \(W\)). Monte Carlo sample \(N\) rows from \(\mathbf p'\), feed them to `learn`, and call the result \(h_0\). The sampled frequencies differ from \(\mathbf p'\) by \(O(N^{-1/2})\), so I take \(N\to\infty\), where \(h_0\) is a minimiser of \(\mathbf e_h^T\mathbf p'\).

    Why it works: switch from \(h_0\) to any other \(h\). The loss changes by
    \[
    \Delta\rho=\rho(h)-\rho(h_0)=(\mathbf e_h-\mathbf e_{h_0})^TC\mathbf p=Z\,(\mathbf e_h-\mathbf e_{h_0})^T\mathbf p'=Z\left[\mathrm{err}_{D'}(h)-\mathrm{err}_{D'}(h_0)\right]\ge0,
    \]
    because \(Z\) is positive and the bracket can't be negative by the black box's guarantee. No change lowers \(\rho\), so \(h_0\) has the least \(\rho\). (Rescaling all the energies doesn't change the ground state.)
  right: |-
    Z\,(\mathbf e_h-\mathbf e_{h_0})^T\mathbf p'
  wrong: |-
    \frac1Z\,(\mathbf e_h-\mathbf e_{h_0})^T\mathbf p'

- part: hw1 3
  style: physicist, variational argument with integrals over densities
  answer: |
    Treat the loss as a functional of the guess (I write integrals; for discrete variables read them as sums):
    \[ S[g]=\iint dx\,dy\;p(x,y)\,\big(y-g(x)\big)^2 . \]
    Vary \(g\to g+\epsilon\eta\) with \(\eta(x)\) arbitrary. \(S\) is quadratic, so the expansion terminates:
    \[ S[g+\epsilon\eta]=S[g]-2\epsilon\iint dx\,dy\;p(x,y)\,\eta(x)\big(y-g(x)\big)+\epsilon^2\int dx\;p(x)\,\eta(x)^2 . \]
    Using \(p(x,y)=p(x)\,p(y|x)\) and \(\int dy\,p(y|x)=1\), the first variation is
    \[ \frac{\delta S}{\delta g(x)}=-2p(x)\left[\int dy\;y\,p(y|x)-g(x)\right]. \]
    Wherever \(p(x)>0\) this vanishes only for
    \[ g_0(x)=\int dy\;y\,p(y|x)=\mathrm E[Y\mid x]. \]
    Any other guess \(g\) can be reached from \(g_0\) with \(\epsilon=1\), \(\eta=g-g_0\). The linear term is zero, which leaves exactly
    \[ S[g]-S[g_0]=\int dx\;p(x)\,\big(g(x)-g_0(x)\big)^2\ge0 . \]
    So the conditional mean is the global minimum, not just a stationary point. Since \(\eta\) may be localised at any \(x\), it is also the best guess at each \(x\) separately.
  right: |-
    +\epsilon^2\int dx\;p(x)\,\eta(x)^2
  wrong: |-
    +\epsilon^2\int dx\;p(x)\,\eta(x)

- part: hw1 3
  style: statistician, variance plus squared bias, Bernoulli check
  answer: |
    The Bayes rule under quadratic loss is the posterior mean, \(g^*(x)=\mu_x:=\mathrm E[Y\mid x]=\sum_y y\,p(y\mid x)\).

    Fix \(x\), and let \(\sigma_x^2=\mathrm{Var}(Y\mid x)\), assumed finite. Apply \(\mathrm E[U^2]=\mathrm{Var}(U)+(\mathrm E U)^2\) conditionally, to \(U=Y-g\). The risk is
    \[ R(g\mid x)=\mathrm E[(Y-g)^2\mid x]=\mathrm{Var}(Y-g\mid x)+\big(\mathrm E[Y-g\mid x]\big)^2=\sigma_x^2+(\mu_x-g)^2, \]
    since given \(x\) the guess is a constant, and a shift doesn't change a variance. This is the usual MSE = variance + bias². The first term is free of \(g\), and the second is \(\ge0\) and zero iff \(g=\mu_x\). So every other guess has strictly greater risk. Averaging over \(X\) shows that \(g^*\) has the least overall risk as well.

    E.g. if \(Y\mid x\sim\mathrm{Bern}(0.3)\), guessing the mean costs \(0.3\times0.7=0.21\), whereas guessing the mode 0 costs \(0.21+0.09=0.3\).
  right: |-
    \mathrm{Var}(Y-g\mid x)+\big(
  wrong: |-
    \mathrm{Var}(Y-g\mid x)-\big(

- part: hw1 3
  style: pure maths, contradiction with a difference of squares
  answer: |
    **Proposition.** Fix \(x\) with \(p(x)>0\), and suppose \(Y\) has a finite conditional second moment. Then \(\varphi(t):=\sum_y p(y\mid x)(y-t)^2\) is least at \(m:=\sum_y y\,p(y\mid x)=\mathrm E[Y\mid x]\), and nowhere else.

    *Proof.* Suppose not, so that there is \(t\ne m\) with \(\varphi(t)\le\varphi(m)\). Factoring a difference of squares, for each \(y\) we have
    \[ (y-t)^2-(y-m)^2=(m-t)(2y-t-m). \]
    Multiply by \(p(y\mid x)\) and sum over \(y\), recalling that \(\sum_y p(y\mid x)=1\):
    \[ 0\ge\varphi(t)-\varphi(m)=(m-t)\Big(2\sum_y y\,p(y\mid x)-t-m\Big)=(m-t)(2m-t-m)=(m-t)^2 . \]
    But the square of a nonzero real is positive, which is absurd. \(\square\)

    Thus the best guess is \(g(x)=\mathrm E[Y\mid x]\). The total loss of a guessing rule is a combination of these conditional losses with nonnegative coefficients \(p(x)\), so this rule minimises it too.
  right: |-
    (m-t)(2y-t-m)
  wrong: |-
    (t-m)(2y-t-m)

- part: hw1 3
  style: economist, CEF decomposition and iterated expectations
  answer: |
    The best forecast is the conditional expectation function (CEF), \(\mu(x)=\mathrm E[Y\mid X=x]\).

    Write \(Y=\mu(X)+u\). The forecast error \(u\) is mean independent of \(X\):
    \[ \mathrm E[u\mid X]=\mathrm E[Y\mid X]-\mu(X)=0 . \]
    Take any rival forecast \(g\) and let \(d(X)=\mu(X)-g(X)\), so that \(Y-g(X)=u+d(X)\). Functions of \(X\) come out of the conditional expectation, so
    \[
    \begin{aligned}
    \mathrm E\big[(Y-g(X))^2\mid X\big]&=\mathrm E[u^2\mid X]+2\,d(X)\,\mathrm E[u\mid X]+d(X)^2\\
    &=\mathrm E[u^2\mid X]+d(X)^2\\
    &\ge\mathrm E\big[(Y-\mu(X))^2\mid X\big].
    \end{aligned}
    \]
    So for every value of \(X\) the rival does no better, and it ties only where \(g(x)=\mu(x)\). By the law of iterated expectations the same holds ex ante:
    \[ \mathrm{MSE}(g)=\mathrm{MSE}(\mu)+\mathrm E[d(X)^2]\ge\mathrm{MSE}(\mu). \]
    Note that nothing here needs the CEF to be linear, only finite second moments.
  right: |-
    +\mathrm E[d(X)^2]
  wrong: |-
    +\mathrm E[d(X)]^2
