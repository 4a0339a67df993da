- part: hw5 1a
  style: standard block conditioning, Y_1 and Y_2, pmatrix
  answer: |
    Call the two labels $Y_1$ and $Y_2$. Since $\rho = \frac{\text{Cov}(Y_1,Y_2)}{\sqrt{s}\sqrt{s}}$, the covariance is $\rho s$, so

    $$\begin{pmatrix} Y_1 \\ Y_2 \end{pmatrix} \sim \mathcal{N}\left( \begin{pmatrix} 0 \\ 0 \end{pmatrix}, \begin{pmatrix} s & \rho s \\ \rho s & s \end{pmatrix} \right)$$

    Using the Gaussian conditioning formula from lecture, $Y_1 | Y_2 = y$ is Gaussian with

    $$\mu_{1|2} = \mu_1 + \Sigma_{12}\Sigma_{22}^{-1}(y - \mu_2) = 0 + \rho s \cdot \frac{1}{s} (y - 0) = \rho y$$

    $$\Sigma_{1|2} = \Sigma_{11} - \Sigma_{12}\Sigma_{22}^{-1}\Sigma_{21} = s - \frac{\rho^2 s^2}{s} = s(1-\rho^2)$$

    So $Y_1 | Y_2 = y \sim \mathcal{N}(\rho y, s(1-\rho^2))$.

    - If $\rho = 1$ the mean is $y$ and the variance is 0, so we know the other label exactly.
    - If $\rho \to 0$ we get back the prior $\mathcal{N}(0, s)$, so the observation tells us nothing.
  right: |-
    s - \frac{\rho^2 s^2}{s}
  wrong: |-
    s - \frac{\rho s^2}{s}

- part: hw5 1a
  style: terse, kernel notation, inline only
  answer: |
    We have $k(x,x)=k(z,z)=s$ and $k(x,z)=\rho s$. Observing $Y_x=y$, the GP posterior at $z$ is normal with mean $k(z,x)k(x,x)^{-1}y=\rho y$ and variance $k(z,z)-k(z,x)^2/k(x,x)=s-\rho^2 s$.

    $\rho=1$: predict $y$ with no uncertainty. $\rho\to0$: predict 0 with variance $s$, same as having no data.
  right: |-
    =s-\rho^2 s$
  wrong: |-
    =s-\rho^2 s^2$

- part: hw5 1a
  style: ratio of densities, completes the square, align*
  answer: |
    Let $A$ be the unknown label and $B$ the observed one. Their covariance matrix is $\Sigma = s\begin{bmatrix}1 & \rho\\ \rho & 1\end{bmatrix}$, so for $|\rho|<1$

    $$\det\Sigma = s^2(1-\rho^2), \qquad \Sigma^{-1} = \frac{1}{s(1-\rho^2)}\begin{bmatrix}1 & -\rho\\ -\rho & 1\end{bmatrix}.$$

    The conditional density is the joint over the marginal:

    $$
    \begin{align*}
    f_{A|B}(a|y) &= \frac{f_{A,B}(a,y)}{f_B(y)} \\
    &= \frac{\sqrt{2\pi s}}{2\pi s\sqrt{1-\rho^2}} \exp\left(-\frac{a^2 - 2\rho a y + y^2}{2s(1-\rho^2)} + \frac{y^2}{2s}\right) \\
    &= \frac{1}{\sqrt{2\pi s(1-\rho^2)}} \exp\left(-\frac{a^2 - 2\rho a y + \rho^2y^2}{2s(1-\rho^2)}\right) \\
    &= \frac{1}{\sqrt{2\pi s(1-\rho^2)}} \exp\left(-\frac{(a-\rho y)^2}{2s(1-\rho^2)}\right)
    \end{align*}
    $$

    which I recognize as the pdf of a normal with mean $\rho y$ and variance $s(1-\rho^2)$.

    **Interpretation.** As $\rho$ goes to 1 the density collapses to a spike at $y$, so at $\rho=1$ the two labels are equal and the prediction is perfect. As $\rho \rightarrow 0$ the density becomes that of $N(0,s)$: the labels are independent and seeing $B$ doesn't help.
  right: |-
    + \frac{y^2}{2s}\right)
  wrong: |-
    - \frac{y^2}{2s}\right)

- part: hw5 1a
  style: independent residual, operatorname and mathbb
  answer: |
    Say we see $Y_z = y$ and want $Y_x$. Note $\operatorname{Cov}(Y_x, Y_z) = \rho s$. Define the residual $\varepsilon := Y_x - \rho Y_z$. It is jointly Gaussian with $Y_z$, $\mathbb{E}[\varepsilon] = 0$, and
    $$\operatorname{Cov}(\varepsilon, Y_z) = \operatorname{Cov}(Y_x, Y_z) - \rho \operatorname{Var}(Y_z) = \rho s - \rho s = 0,$$
    so it is independent of $Y_z$. Also
    $$\operatorname{Var}(\varepsilon) = s - 2\rho \cdot \rho s + \rho^2 s = (1 - \rho^2)s.$$
    Now $Y_x = \rho Y_z + \varepsilon$, and conditioning on $Y_z$ leaves $\varepsilon$ alone, hence
    $$\boxed{Y_x \mid \{Y_z = y\} \sim \mathcal N\big(\rho y,\; (1-\rho^2)s\big)}$$
    With $\rho = 1$ there is no residual and $Y_x = y$ almost surely. With $\rho \to 0$ it is all residual, and our prediction is just the prior mean 0 with the full prior variance $s$.
  right: |-
    s - 2\rho \cdot \rho s + \rho^2 s
  wrong: |-
    s - \rho \cdot \rho s + \rho^2 s

- part: hw5 1a
  style: mostly plain text and unicode
  answer: |
    corr = cov / (√s · √s), so cov = ρs and the joint of (Y, Y') is Gaussian with mean 0 and covariance matrix [[s, ρs], [ρs, s]].

    Conditioning a Gaussian gives a Gaussian, with

    E[Y' | Y = y] = (cov / Var(Y)) * y = (ρs / s) * y = ρy

    Var[Y' | Y = y] = s - (ρs)^2 / s = s(1 - ρ^2)

    So the answer is Normal(ρy, s(1 - ρ^2)). When ρ = 1 the variance is zero and we can just copy the label we saw. When ρ → 0 it goes to Normal(0, s) which is what we believed before, so the label we saw is useless for predicting.
  right: |-
    s - (ρs)^2 / s
  wrong: |-
    s + (ρs)^2 / s

- part: hw5 1a
  style: test and train notation with stars, numbered steps
  answer: |
    **Step 1: joint.** Let $y_*$ be the label we want to predict and $y$ the training label. In the notation from class, $K = s$, $K_{**} = s$, and
    $$K_* = \rho\sqrt{K}\sqrt{K_{**}} = \rho s$$
    (everything is $1 \times 1$ here).

    **Step 2: condition.** $p(y_* \vert y) = \mathcal{N}(y_*; \mu_*, \sigma_*^2)$ where
    $$\mu_* = K_*^T K^{-1} y = (\rho s)(s^{-1}) y = \rho y$$
    $$\sigma_*^2 = K_{**} - K_*^T K^{-1} K_* = s - (\rho s)(s^{-1})(\rho s) = s\left(1-\rho^{2}\right)$$

    **Step 3: limits.**

    * $\rho = 1 \Rightarrow \mu_* = y,\ \sigma_*^2 = 0$. One label completely determines the other.
    * $\rho \to 0 \Rightarrow \mu_* \to 0,\ \sigma_*^2 \to s$. We fall back on the prior, like far away from the data with an RBF kernel.
  right: |-
    (\rho s)(s^{-1}) y = \rho y
  wrong: |-
    (\rho s)(s^{-1}) y = \rho s y

- part: hw5 1c
  style: three quantities then the ratio, mu for the mean
  answer: |
    First, putting $z = -x$ in the assumption gives $k(-x,-x) = k(x,x)$. Then

    $$\text{Var}(Y_x) = k_s(x,x) = k(x,x) + k(-x,x)$$
    $$\text{Var}(Y_{-x}) = k_s(-x,-x) = k(-x,-x) + k(x,-x) = k(x,x) + k(-x,x)$$
    $$\text{Cov}(Y_x,Y_{-x}) = k_s(x,-x) = k(x,-x) + k(-x,-x) = k(-x,x) + k(x,x)$$

    using symmetry of $k$. All three are the same, so (as long as the variance isn't 0)

    $$\text{Corr}(Y_x,Y_{-x}) = \frac{k(x,x)+k(-x,x)}{\sqrt{(k(x,x)+k(-x,x))^2}} = 1.$$

    By 1a, this means $Y_{-x} = Y_x$, whatever data we see. So the predictive mean satisfies $\mu(x) = \mu(-x)$, it is an even function.
  right: |-
    k_s(-x,-x) = k(-x,-x) + k(x,-x)
  wrong: |-
    k_s(-x,-x) = k(-x,-x) + k(-x,-x)

- part: hw5 1c
  style: abbreviations a and b, short
  answer: |
    Let $a=k(x,x)=k(-x,-x)$ (equal by the assumption) and $b=k(x,-x)=k(-x,x)$ (equal by symmetry). Then $k_s(x,x)=a+b$, $k_s(-x,-x)=a+b$ and $k_s(x,-x)=b+a$, so

    $\rho=\frac{k_s(x,-x)}{\sqrt{k_s(x,x)k_s(-x,-x)}}=\frac{a+b}{\sqrt{(a+b)(a+b)}}=1$

    since $a+b$ is a variance and so positive. Same variance, zero mean and $\rho=1$ means the labels at $x$ and $-x$ are the same, so the predictive mean is mirror symmetric about $x=0$.
  right: |-
    \frac{a+b}{\sqrt{(a+b)(a+b)}}
  wrong: |-
    \frac{a+b}{(a+b)(a+b)}

- part: hw5 1c
  style: lemma that the kernel is even, representer form of the mean
  answer: |
    **Claim.** $k_s(-x, z) = k_s(x, z)$ for all $x, z$.

    *Proof.* $k_s(-x, z) = k(-x, z) + k(x, z) = k_s(x, z)$. $\square$

    $k_s$ is a kernel, so it is symmetric and the claim holds for the second argument too. Therefore $k_s(-x,-x) = k_s(x,-x) = k_s(x,x)$, and when this is nonzero

    \begin{equation}
    \mathrm{Corr}(Y_x, Y_{-x}) = \frac{k_s(x,-x)}{\sqrt{k_s(x,x)}\,\sqrt{k_s(-x,-x)}} = \frac{k_s(x,x)}{k_s(x,x)} = 1.
    \end{equation}

    Given training data $(x_i, y_i)_{i=1}^n$, the predictive mean is $\hat f(x) = \sum_{i=1}^n \alpha_i k_s(x, x_i)$, where $\boldsymbol\alpha = K^{-1}\mathbf{y}$ does not depend on $x$. By the claim,

    \begin{equation}
    \hat f(-x) = \sum_{i=1}^n \alpha_i k_s(-x, x_i) = \sum_{i=1}^n \alpha_i k_s(x, x_i) = \hat f(x),
    \end{equation}

    so $\hat f$ is even, even if the training data aren't symmetric.
  right: |-
    k(-x, z) + k(x, z) = k_s(x, z)
  wrong: |-
    k(-x, z) + k(x, -z) = k_s(x, z)

- part: hw5 1c
  style: variance of the difference is zero, bare Var and Cov
  answer: |
    I'll show the two labels are actually the same random variable. Look at their difference:

    $$
    \begin{aligned}
    Var(Y_x - Y_{-x}) &= k_s(x,x) + k_s(-x,-x) - 2k_s(x,-x) \\
    &= [k(x,x) + k(-x,x)] + [k(-x,-x) + k(x,-x)] - 2[k(x,-x) + k(-x,-x)] \\
    &= k(x,x) - k(-x,-x) \\
    &= 0
    \end{aligned}
    $$

    The cross terms cancel because $k(-x,x) = k(x,-x)$, and the last line is $k(-x,z) = k(x,-z)$ with $z=-x$. The difference has mean 0 and variance 0, so $Y_x = Y_{-x}$ with probability 1, and $Corr(Y_x, Y_{-x}) = Var(Y_x)/Var(Y_x) = 1$.

    This stays true after conditioning on the data $D$, so $E[Y_x | D] = E[Y_{-x} | D]$. The plot of the mean is symmetric around the y-axis.
  right: |-
    - 2k_s(x,-x)
  wrong: |-
    - k_s(x,-x)

- part: hw5 1c
  style: sigmas, annotated lines, vector form of the mean
  answer: |
    Write $\sigma_x^2$ and $\sigma_{-x}^2$ for the two variances (assumed $> 0$).

    $$\begin{align}
    \mathrm{cov}(Y_x, Y_{-x}) &= k(x,-x) + k(-x,-x) && \text{def. of } k_s \\
    &= k(-x,x) + k(-x,-x) && \text{symmetry} \\
    &= k(-x,x) + k(x,x) && \text{assumption} \\
    &= \sigma_x^2
    \end{align}$$

    The first line is also exactly $k_s(-x,-x) = \sigma_{-x}^2$. So $\sigma_x = \sigma_{-x}$ and

    $$\mathrm{corr}(Y_x, Y_{-x}) = \dfrac{\sigma_x^2}{\sigma_x \sigma_{-x}} = 1 \quad \blacksquare$$

    The predictive mean at a test point is $\mu(x_*) = \mathbf{k}_*^\top K^{-1} \mathbf{y}$. The entries of $\mathbf{k}_*$ are $k(x_*, x_i) + k(-x_*, x_i)$, and flipping the sign of $x_*$ only swaps the two terms. Thus $\mu(-x_*) = \mu(x_*)$: whatever we learn on one side of the origin is reflected to the other side.
  right: |-
    \dfrac{\sigma_x^2}{\sigma_x \sigma_{-x}}
  wrong: |-
    \dfrac{\sigma_x}{\sigma_x \sigma_{-x}}

- part: hw5 1c
  style: wordy, little LaTeX
  answer: |
    The covariance of the two labels is k_s(x, -x) = k(x, -x) + k(-x, -x). We are allowed to move a minus sign from one argument of k to the other, so the first term is k(-x, x) and the second is k(x, x). That makes the covariance equal to k(x, x) + k(-x, x) = k_s(x, x), which is the variance of Y_x. Let's call it v.

    The variance of the other label is k_s(-x, -x) = k(-x, -x) + k(x, -x), the same two terms as in the covariance, so it is v as well.

    Then the correlation is $v / (\sqrt v \sqrt v) = 1$.

    From part (a), with correlation 1 and equal variances, seeing y at x is as good as seeing y at -x. The model always predicts the same thing at both, so the predictive mean has to be an even function.
  right: |-
    k_s(x, -x) = k(x, -x) + k(-x, -x)
  wrong: |-
    k_s(x, -x) = k(x, -x) + k(-x, x)

- part: hw5 2a
  style: partial derivatives and second derivative test
  answer: |
    Let $\mathcal{L}(T_L, T_R)$ be the loss. Only the first sum depends on $T_L$, so

    $$\frac{\partial \mathcal{L}}{\partial T_L} = -2\sum_{i \in L} w_i (y_i - T_L) = 0$$
    $$\implies \sum_{i \in L} w_i y_i = T_L \sum_{i \in L} w_i$$
    $$\implies T_L = \frac{\sum_{i \in L} w_i y_i}{\sum_{i \in L} w_i}$$

    and in the same way $T_R = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i}$.

    Since the weights are positive, $\frac{\partial^2 \mathcal{L}}{\partial T_L^2} = 2\sum_{i \in L} w_i > 0$, likewise for $T_R$, and the mixed partial is 0. So the loss is strictly convex and this critical point is the global minimum.
  right: |-
    = -2\sum_{i \in L} w_i (y_i - T_L) = 0
  wrong: |-
    = -2\sum_{i \in L} (y_i - T_L) = 0

- part: hw5 2a
  style: add and subtract the weighted mean, bars
  answer: |
    The best values are the weighted means
    $$\bar y_L = \frac{\sum_{i\in L} w_i y_i}{\sum_{i\in L} w_i}, \qquad \bar y_R = \frac{\sum_{i\in R} w_i y_i}{\sum_{i\in R} w_i}.$$

    *Proof.* For any $T_L$,
    $$\begin{aligned}
    \sum_{i\in L} w_i (y_i - T_L)^2 &= \sum_{i\in L} w_i \big((y_i - \bar y_L) + (\bar y_L - T_L)\big)^2 \\
    &= \sum_{i\in L} w_i (y_i - \bar y_L)^2 + 2(\bar y_L - T_L)\underbrace{\sum_{i\in L} w_i (y_i - \bar y_L)}_{=0} + (\bar y_L - T_L)^2 \sum_{i\in L} w_i \\
    &\geq \sum_{i\in L} w_i (y_i - \bar y_L)^2,
    \end{aligned}$$
    with equality iff $T_L = \bar y_L$, because $w_i > 0$. The middle sum is zero by the definition of $\bar y_L$. The same argument works for $R$, and the two sides share no variable, so minimizing each one minimizes the total. ∎
  right: |-
    \big((y_i - \bar y_L) + (\bar y_L - T_L)\big)^2
  wrong: |-
    \big((y_i - \bar y_L) + (T_L - \bar y_L)\big)^2

- part: hw5 2a
  style: parabola with coefficients A, B, C
  answer: |
    The two sums can be minimized separately. Expanding the left one gives a quadratic in $T_L$:

    $\sum_L w_i(y_i-T_L)^2 = AT_L^2 - 2BT_L + C$, where $A=\sum_L w_i$, $B=\sum_L w_iy_i$, $C=\sum_L w_iy_i^2$.

    Complete the square: $AT_L^2 - 2BT_L + C = A(T_L - B/A)^2 + C - B^2/A$.

    $A>0$ so the first term is never negative, and it's 0 only at $T_L = B/A = \sum_L w_iy_i / \sum_L w_i$. The rest is constant. Same thing on the right gives $T_R = \sum_R w_iy_i / \sum_R w_i$.
  right: |-
    + C - B^2/A
  wrong: |-
    + C + B^2/A

- part: hw5 2a
  style: generic side S, f of t, primes, short
  answer: |
    For a side $S \in \{L, R\}$ let $f_S(t) = \sum_{i \in S} w_i (y_i - t)^2$, so that loss $= f_L(T_L) + f_R(T_R)$. Then
    \[ f_S'(t) = 2t \sum_{i \in S} w_i - 2 \sum_{i \in S} w_i y_i, \qquad f_S''(t) = 2 \sum_{i \in S} w_i > 0. \]
    So $f_S$ is convex and is minimised where $f_S'$ vanishes:
    \[ T_S^* = \frac{\sum_{i \in S} w_i y_i}{\sum_{i \in S} w_i}, \]
    i.e. each side predicts the weighted average of its labels.
  right: |-
    f_S''(t) = 2 \sum_{i \in S} w_i
  wrong: |-
    f_S''(t) = \sum_{i \in S} w_i

- part: hw5 2a
  style: guess and perturb, sums by the cut condition, hats
  answer: |
    With no weights the answer would be the mean, so my guess is the weighted mean on each side:

    $$\hat{T}_L = \frac{\sum\limits_{i: x_i < c} w_i y_i}{\sum\limits_{i: x_i < c} w_i} \qquad \hat{T}_R = \frac{\sum\limits_{i: x_i \ge c} w_i y_i}{\sum\limits_{i: x_i \ge c} w_i}$$

    where $c$ is the cut. To check, let $J(T_L)$ be the left part of the loss and $r_i = y_i - \hat{T}_L$ the residuals. All sums below are over $x_i < c$. Notice that

    $$\sum w_i r_i = \sum w_i y_i - \hat{T}_L \sum w_i = 0.$$

    Any other prediction can be written $\hat{T}_L + \delta$ with $\delta \neq 0$, and

    $$J(\hat{T}_L + \delta) = \sum w_i (r_i - \delta)^2 = \sum w_i r_i^2 - 2\delta \sum w_i r_i + \delta^2 \sum w_i = J(\hat{T}_L) + \delta^2 \sum w_i > J(\hat{T}_L)$$

    So moving in either direction makes it worse. The right side is identical with the sums over $x_i \ge c$, and changing one side's value doesn't affect the other side's loss.
  right: |-
    = J(\hat{T}_L) + \delta^2 \sum w_i
  wrong: |-
    = J(\hat{T}_L) + \delta \sum w_i

- part: hw5 2a
  style: weighted least squares in matrix form
  answer: |
    This is weighted least squares with only an intercept. Stack the left labels into $\mathbf{y}$, let $\mathbf{W} = \text{diag}(w_i)_{i \in L}$, and let $\mathbf{1}$ be the all ones vector. The left loss is

    $$\ell(T_L) = (\mathbf{y} - T_L\mathbf{1})^T \mathbf{W} (\mathbf{y} - T_L\mathbf{1}) = \mathbf{y}^T\mathbf{W}\mathbf{y} - 2T_L\mathbf{1}^T\mathbf{W}\mathbf{y} + T_L^2\mathbf{1}^T\mathbf{W}\mathbf{1}$$

    Setting $\frac{d\ell}{dT_L} = -2\mathbf{1}^T\mathbf{W}\mathbf{y} + 2T_L\mathbf{1}^T\mathbf{W}\mathbf{1}$ to zero,

    $$T_L = (\mathbf{1}^T\mathbf{W}\mathbf{1})^{-1}\mathbf{1}^T\mathbf{W}\mathbf{y} = \frac{\Sigma_{i \in L} w_i y_i}{\Sigma_{i \in L} w_i}$$

    $\mathbf{W}$ is positive definite, so $\ell$ is an upward parabola and this is its unique minimum. The right loss is a separate problem of the same form, so $T_R = \frac{\Sigma_{i \in R} w_i y_i}{\Sigma_{i \in R} w_i}$.
  right: |-
    \frac{d\ell}{dT_L} = -2\mathbf{1}^T
  wrong: |-
    \frac{d\ell}{dT_L} = 2\mathbf{1}^T

- part: hw5 2c
  style: expand and substitute, align
  answer: |
    From 2a the best prediction for a side is $T = P/W$. Plugging in,

    $$\begin{align*}
    \text{Loss} &= \sum_i w_i (y_i - T)^2 \\
    &= \sum_i w_i y_i^2 - 2T \sum_i w_i y_i + T^2 \sum_i w_i \\
    &= Q - 2TP + T^2 W \\
    &= Q - \frac{2P^2}{W} + \frac{P^2}{W} \\
    &= \boxed{Q - \frac{P^2}{W}}
    \end{align*}$$

    We can divide by $W$ because the side is not empty and weights are positive.
  right: |-
    \frac{2P^2}{W} + \frac{P^2}{W}
  wrong: |-
    \frac{2P^2}{W} + \frac{P^2}{W^2}

- part: hw5 2c
  style: one line
  answer: |
    $\sum w_i(y_i-\frac PW)^2=\sum w_iy_i^2-2\frac PW\sum w_iy_i+\frac{P^2}{W^2}\sum w_i=Q-2\frac{P^2}W+\frac{P^2}W=Q-\frac{P^2}W$, using that the optimal value is $\frac PW$ (2a).
  right: |-
    -2\frac PW\sum w_iy_i
  wrong: |-
    -\frac PW\sum w_iy_i

- part: hw5 2c
  style: weighted variance, probabilistic
  answer: |
    Normalize the weights, $q_i = w_i / W$. These are positive and add up to 1, so think of a random variable $Y$ that takes the value $y_i$ with probability $q_i$. Then $\mathbb{E}[Y] = P/W$, which is the optimal prediction from 2a, and $\mathbb{E}[Y^2] = Q/W$. The loss of the side is just a scaled variance:

    $$\sum_i w_i (y_i - \mathbb{E}[Y])^2 = W \cdot \mathrm{Var}(Y) = W\left(\mathbb{E}[Y^2] - \mathbb{E}[Y]^2\right) = W\left(\frac{Q}{W} - \frac{P^2}{W^2}\right) = Q - \frac{P^2}{W}.$$
  right: |-
    \left(\frac{Q}{W} - \frac{P^2}{W^2}\right)
  wrong: |-
    \left(\frac{Q}{W} - \frac{P^2}{W}\right)

- part: hw5 2c
  style: left side with subscripts, then the total
  answer: |
    I'll do the left side, with $W_L, P_L, Q_L$ the sums over $i \in L$. We found $T_L^* = \frac{P_L}{W_L}$.

    $$\mathcal{L}_L = \sum_{i \in L} w_i \left(y_i^2 - 2 y_i T_L^* + (T_L^*)^2\right)$$

    $$= Q_L - 2 T_L^* P_L + (T_L^*)^2 W_L$$

    $$= Q_L - 2 \cdot \frac{P_L}{W_L} \cdot P_L + \left(\frac{P_L}{W_L}\right)^2 \cdot W_L$$

    $$= Q_L - \frac{P_L^2}{W_L}$$

    The right side is the same, so the loss of the whole cut is

    $$\mathcal{L} = Q_L + Q_R - \frac{P_L^2}{W_L} - \frac{P_R^2}{W_R}$$

    This is nice because we can keep running sums as we move the cut, and each cut is $O(1)$.
  right: |-
    Q_L - 2 T_L^* P_L + (T_L^*)^2 W_L
  wrong: |-
    Q_L - 2 T_L^* W_L + (T_L^*)^2 P_L

- part: hw5 2c
  style: residuals sum to zero, mu for the mean
  answer: |
    Let $\mu = P/W$ be the weighted mean that the side predicts. Split off one factor of the square:
    $$SSE = \sum_{i=1}^n w_i(y_i-\mu)^2 = \sum_{i=1}^n w_i y_i (y_i-\mu) - \mu\sum_{i=1}^n w_i(y_i-\mu)$$
    where $n$ is the number of points on this side. The last sum is $P - \mu W = 0$ (this was the first order condition in part a). What's left is
    $$SSE = Q - \mu P = Q - P^2/W = \frac{QW - P^2}{W}.$$
  right: |-
    \frac{QW - P^2}{W}
  wrong: |-
    \frac{Q - P^2}{W}

- part: hw5 2c
  style: code-like plain text, completes the square
  answer: |
    If a side predicts t, then

    ```
    loss(t) = sum(w_i * (y_i - t)^2)
            = sum(w_i * y_i^2) - 2*t*sum(w_i * y_i) + t^2 * sum(w_i)
            = Q - 2*P*t + W*t^2
            = W*(t - P/W)^2 + Q - P^2/W
    ```

    W > 0, so the best t is P/W (agrees with 2a), which kills the squared term and leaves **loss = Q - P^2/W**.
  right: |-
    W*(t - P/W)^2
  wrong: |-
    W*(t + P/W)^2

- part: hw1 1d
  style: scheme then proof, by rows, q for the new probabilities
  answer: |
    **Scheme:** Reweight the rows to $q_i = p_i c(y_i) / W$ with $W = \sum_j p_j c(y_j)$. This is $D'$. Draw a large sample from $D'$, call `learn` on it, and return that classifier.

    **Proof:** For any $h$,

    $$\text{err}_{D'}(h) = \sum_i q_i \mathbb{1}[h(x_i) \neq y_i] = \frac{1}{W} \sum_i p_i c(y_i) \mathbb{1}[h(x_i) \neq y_i] = \frac{\rho(h)}{W}$$

    $W$ is positive and doesn't depend on $h$, so $\arg\min_h \text{err}_{D'}(h) = \arg\min_h \rho(h)$. The black box minimizes the error on the sample, which converges to the error on $D'$ as the sample grows (the table is finite), so for a large enough sample it returns the minimizer of $\rho$ with high probability.
  right: |-
    \frac{1}{W} \sum_i p_i c(y_i)
  wrong: |-
    \frac{1}{W} \sum_i q_i c(y_i)

- part: hw1 1d
  style: by contradiction, short, relies on 1b
  answer: |
    Sample lots of points from $D'$ like in 1c and give them to `learn`. With enough points the sample error is the $D'$ error, so we get $h^*$ with the smallest plain error $\epsilon(h)$ under $D'$.

    Suppose some $h'$ had $\rho_{h'} < \rho_{h^*}$. By 1b, $\epsilon(h) = \rho_h / W$ for every $h$, with the same $W > 0$. Then $\epsilon(h') = \rho_{h'}/W < \rho_{h^*}/W = \epsilon(h^*)$, which contradicts $h^*$ having the smallest error. So $h^*$ minimizes $\rho$.
  right: |-
    \rho_{h'}/W < \rho_{h^*}/W
  wrong: |-
    \rho_{h'}/W > \rho_{h^*}/W

- part: hw1 1d
  style: rejection sampling, expectations and Pr
  answer: |
    1. Draw $(x,y) \sim D$ and keep it with probability $c(y)$ (keep all the positives and 10% of the negatives).
    2. Repeat until we have many examples.
    3. Return $\hat h$ = `learn(X, y)` on the kept examples.

    An example is kept with overall probability $W = \mathbb{E}_D[c(y)]$, so by Bayes' rule the kept examples have the distribution $D'(x,y) = c(y) D(x,y) / W$. Now

    $$\begin{aligned}
    \rho(h) &= \mathbb{E}_{(x,y)\sim D}\left[c(y)\,\mathbf{1}\{h(x) \ne y\}\right] \\
    &= \sum_{x,y} D(x,y)\, c(y)\, \mathbf{1}\{h(x) \ne y\} \\
    &= W \sum_{x,y} D'(x,y)\, \mathbf{1}\{h(x) \ne y\} \\
    &= W \Pr_{(x,y)\sim D'}[h(x) \ne y].
    \end{aligned}$$

    Ignoring sampling error (which goes to 0), $\hat h$ satisfies $\Pr_{D'}[\hat h(x) \ne y] \le \Pr_{D'}[h(x) \ne y]$ for all $h$. Multiplying both sides by $W > 0$ gives $\rho(\hat h) \le \rho(h)$.
  right: |-
    &= W \sum_{x,y} D'(x,y)
  wrong: |-
    &= \frac{1}{W} \sum_{x,y} D'(x,y)

- part: hw1 1d
  style: false negatives and false positives, concrete numbers
  answer: |
    The idea is to make negatives 10 times rarer so that the black box cares about them 10 times less. Let $W = P(y=1) + 0.1P(y=0)$. To get $D'$, positive rows get probability `p[i] / W` and negative rows get `0.1 * p[i] / W`. I sample a big dataset from that and run `learn` on it.

    Why it works: let $FN = P(h(x)=0, y=1)$ and $FP = P(h(x)=1, y=0)$ under the original $D$. Then

    $\rho = 1 \cdot FN + 0.1 \cdot FP$

    Under $D'$ the classifier gets the same rows wrong, only their probabilities are rescaled, so

    $error' = \frac{FN}{W} + \frac{0.1 FP}{W} = \frac{\rho}{W}$

    Dividing by a positive constant doesn't change which classifier is the smallest. So the one with least $error'$, which is what the black box finds once the sample is big enough to represent $D'$, also has the least $\rho$.
  right: |-
    \rho = 1 \cdot FN + 0.1 \cdot FP
  wrong: |-
    \rho = 0.1 \cdot FN + 1 \cdot FP

- part: hw1 1d
  style: learning-theory notation, finite-sample bound
  answer: |
    **Algorithm.** Draw $S \sim (D')^m$, where $D'$ gives row $i$ mass $\tilde p_i = \frac{c(y_i) p_i}{W}$, $W = \sum_{i=1}^n c(y_i) p_i$. Output $h_S = \texttt{learn}(S)$.

    **Analysis.** Write $L_{D'}$ for the 0-1 risk and $L_S$ for the empirical risk. For each $h \in \mathcal{H}$,
    $$L_{D'}(h) = \sum_{i : h(x_i) \neq y_i} \tilde p_i = \frac1W \sum_{i : h(x_i) \neq y_i} c(y_i) p_i = \frac{\rho(h)}{W}.$$
    Let $h^\star \in \operatorname*{argmin}_{h} \rho(h)$ and $\varepsilon = \max_h |L_S(h) - L_{D'}(h)|$. Since $h_S$ is an ERM,
    $$L_{D'}(h_S) \leq L_S(h_S) + \varepsilon \leq L_S(h^\star) + \varepsilon \leq L_{D'}(h^\star) + 2\varepsilon,$$
    and so $\rho(h_S) \leq \rho(h^\star) + 2W\varepsilon$. There are at most $2^n$ ways to label the $n$ rows, so by the law of large numbers $\varepsilon \to 0$ as $m \to \infty$. Also $\rho$ only takes finitely many values, so once $2W\varepsilon$ is less than the gap between the best and the second best of them, $\rho(h_S) = \rho(h^\star)$ exactly.
  right: |-
    \leq L_{D'}(h^\star) + 2\varepsilon
  wrong: |-
    \leq L_{D'}(h^\star) + \varepsilon

- part: hw1 1d
  style: argmin chain with code-style indices
  answer: |
    Set `p2[i] = p[i] * c(y[i]) / W`, where `W` is whatever makes `p2` sum to 1. Resample the rows with `np.random.choice(n, size=N, p=p2)` for large `N` and pass them to `learn`. The frequency of row i tends to `p2[i]`, so in the limit the black box returns

    $$h_{out} = argmin_h \sum_i p_2[i] \cdot I(h(x[i]) \ne y[i])$$
    $$= argmin_h \frac{1}{W} \sum_i p[i] \cdot c(y[i]) \cdot I(h(x[i]) \ne y[i])$$
    $$= argmin_h E_D[c(y) \cdot I(h(x) \ne y)]$$
    $$= argmin_h \rho$$

    I dropped the 1/W since it's a positive constant that is the same for every h.
  right: |-
    E_D[c(y) \cdot I(h(x) \ne y)]
  wrong: |-
    E_D[c(y) \cdot I(h(x) = y)]

- part: hw1 3
  style: add and subtract the conditional mean
  answer: |
    The best guess is the conditional mean $\mu = \mathbb{E}[Y | X = x]$. For any other guess $g$,

    $$\begin{align*}
    \mathbb{E}[(Y-g)^2 | X=x] &= \mathbb{E}[(Y - \mu + \mu - g)^2 | X=x] \\
    &= \mathbb{E}[(Y-\mu)^2 | X=x] + 2(\mu - g)\mathbb{E}[Y - \mu | X=x] + (\mu-g)^2 \\
    &= \text{Var}(Y | X=x) + (\mu - g)^2
    \end{align*}$$

    because $\mathbb{E}[Y - \mu | X=x] = \mu - \mu = 0$. The variance doesn't depend on $g$, and $(\mu-g)^2 \geq 0$ with equality only when $g = \mu$. So no guess has less loss than $\mu$.
  right: |-
    \text{Var}(Y | X=x) + (\mu - g)^2
  wrong: |-
    \text{Var}(Y | X=x) - (\mu - g)^2

- part: hw1 3
  style: calculus, plain E, short
  answer: |
    $L(g) = E[(Y-g)^2|x] = E[Y^2|x] - 2gE[Y|x] + g^2$

    $L'(g) = -2E[Y|x] + 2g = 0 \Rightarrow g^* = E[Y|x]$

    $L''(g) = 2 > 0$ everywhere, so $L$ is convex and $g^*$ is the global min.
  right: |-
    - 2gE[Y|x] + g^2
  wrong: |-
    - gE[Y|x] + g^2

- part: hw1 3
  style: integrals against a density
  answer: |
    Given $x$, the label has density $f(y \mid x)$ (replace the integrals with sums if it's discrete), and the risk of guessing $g$ is
    $$R(g) = \int_{-\infty}^{\infty} (y-g)^2 f(y \mid x)\,dy.$$
    Differentiating under the integral sign,
    $$\frac{dR}{dg} = \int_{-\infty}^{\infty} -2(y-g) f(y \mid x)\,dy = 2g\int_{-\infty}^{\infty} f(y \mid x)\,dy - 2\int_{-\infty}^{\infty} y f(y \mid x)\,dy.$$
    A density integrates to 1, so this is $2\left(g - \mathrm{E}[Y \mid x]\right)$. It is negative for $g < \mathrm{E}[Y \mid x]$ and positive for $g > \mathrm{E}[Y \mid x]$. So $R$ decreases all the way up to that point and increases after it, and the best guess is
    $$g = \int_{-\infty}^{\infty} y f(y \mid x)\,dy = \mathrm{E}[Y \mid x].$$
  right: |-
    -2(y-g) f(y \mid x)
  wrong: |-
    2(y-g) f(y \mid x)

- part: hw1 3
  style: predictors as functions, tower property
  answer: |
    **Claim:** $f^*(x) = \mathbb E[Y \mid X = x]$ is optimal.

    Let $g$ be any function of $X$. Then
    $$\mathbb E\big[(Y - g(X))^2\big] = \mathbb E\big[(Y - f^*(X))^2\big] + \mathbb E\big[(f^*(X) - g(X))^2\big] + 2C,$$
    where $C = \mathbb E\big[(Y - f^*(X))(f^*(X) - g(X))\big]$. By the tower property, and pulling out what is known given $X$,
    $$C = \mathbb E_X\Big[(f^*(X) - g(X))\,\big(\mathbb E[Y \mid X] - f^*(X)\big)\Big] = 0.$$
    The second term is the expectation of a square, so it's nonnegative, and
    $$\mathbb E\big[(Y - g(X))^2\big] \ge \mathbb E\big[(Y - f^*(X))^2\big].$$
    Equality holds iff $g(X) = f^*(X)$ a.s. QED
  right: |-
    \mathbb E\big[(f^*(X) - g(X))^2\big]
  wrong: |-
    \mathbb E\big[f^*(X) - g(X)\big]

- part: hw1 3
  style: discrete sums, difference of two losses, y hat
  answer: |
    Guess the average label for that x, $\hat{y} = \sum_y y P(Y=y|X=x)$. To save writing let $p_y = P(Y=y|X=x)$. Compare with any other guess $g$:

    $$\text{loss}(g) - \text{loss}(\hat{y}) = \sum_y p_y \left[(y-g)^2 - (y-\hat{y})^2\right]$$
    $$= \sum_y p_y \left[g^2 - \hat{y}^2 - 2y(g - \hat{y})\right]$$
    $$= g^2 - \hat{y}^2 - 2\hat{y}(g - \hat{y})$$
    $$= g^2 - 2g\hat{y} + \hat{y}^2 = (g - \hat{y})^2 \geq 0$$

    where the third line uses $\sum_y p_y = 1$ and $\sum_y y p_y = \hat{y}$. The difference is never negative so nothing beats $\hat{y}$.
  right: |-
    - 2y(g - \hat{y})
  wrong: |-
    - 2y(g + \hat{y})

- part: hw1 3
  style: variance identity, conditioning left implicit, conversational
  answer: |
    Everything here is conditional on $x$, so I'll leave that out of the notation. For any random variable, $E(Z^2) = Var(Z) + (EZ)^2$. Take $Z = Y - g$. Since $g$ is just a number once we know $x$, subtracting it doesn't change the variance, so

    $$E(Y-g)^2 = Var(Y-g) + (E(Y-g))^2 = Var(Y) + (EY - g)^2$$

    This is basically variance + bias². We can't do anything about the variance, and the bias part is positive unless $g = EY$, where it is 0. So the best guess is the mean of $Y$ given $x$, and every other guess is strictly worse.
  right: |-
    Var(Y) + (EY - g)^2
  wrong: |-
    Var(Y) + (EY)^2 - g^2
